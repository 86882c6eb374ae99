baseUrl: http://127.0.0.1:4780
tests: [specs]

start:
  command: go run ./serve -port 4780
