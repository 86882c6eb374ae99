# The app under test. Paths in steps, such as "Open /login", start here.
# baseUrl: http://localhost:3000

# Start the app before the tests, and stop it after them.
# start:
#   command: npm run dev

# For "Log in with valid credentials". The values come from the environment, or from .env.
# credentials:
#   username: ${SAYSO_USERNAME}
#   password: ${SAYSO_PASSWORD}
