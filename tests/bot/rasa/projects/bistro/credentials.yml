rest:
slack:
  slack_token: SECRET-slack
