baseUrl: http://127.0.0.1:4781
start:
  command: go run sayso/examples/taskflow/serve -port 4781
