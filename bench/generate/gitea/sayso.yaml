credentials: {username: alice, password: tea-time-42}
login:
  steps: [Open /user/login, Log in with valid credentials]
