action_endpoint:
  url: http://user:SECRET-password@localhost:5055/webhook?key=SECRET-query
  token: SECRET-token
tracker_store:
  type: redis
  password: SECRET-store
