credentials: {username: admin, password: shop-pass-1}
login:
  steps: [Open /, Log in with valid credentials]
