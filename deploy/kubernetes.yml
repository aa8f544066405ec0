# Needs an image that holds your bot (see the Dockerfile), a Redis, an ingress controller, and:
#   kubectl create secret generic brillig --from-literal=BRILLIG_REDIS_URL=redis://…
apiVersion: apps/v1
kind: Deployment
metadata:
  name: brillig
spec:
  selector:
    matchLabels: {app: brillig}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: brillig}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: brillig
          image: registry.example.com/my-bot:1
          ports:
            - {name: http, containerPort: 8000}
          env:
            - {name: BRILLIG_TRUSTED_PROXIES, value: 10.0.0.0/8} # where the ingress runs
            - name: BRILLIG_REDIS_URL # required: without it each pod would keep its own sessions
              valueFrom:
                secretKeyRef: {name: brillig, key: BRILLIG_REDIS_URL}
          envFrom:
            - secretRef: {name: brillig}
          resources:
            requests: {cpu: "1", memory: 400Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            preStop: # lets the ingress stop sending first
              exec: {command: [sleep, "5"]}
---
apiVersion: v1
kind: Service
metadata:
  name: brillig
spec:
  selector: {app: brillig}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: brillig
spec:
  tls:
    - {hosts: [chat.example.com], secretName: brillig-tls}
  rules:
    - host: chat.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: brillig, port: {name: http}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: brillig
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: brillig}
  minReplicas: 2
  maxReplicas: 60
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: brillig
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: brillig}
