name: Sayso
description: Install Sayso and a browser, and run tests that are written in plain English
branding:
  icon: check-circle
  color: purple

inputs:
  run:
    description: Set to false to install only
    default: "true"
  paths:
    description: Specs or folders, one a line
    default: ""
  base-url:
    description: The address of the app under test
    default: ""
  environment:
    description: The environment to use
    default: ""
  shard:
    description: The part of the tests to run, such as 2/4
    default: ""
  working-directory:
    description: The project's folder
    default: .

outputs:
  results:
    description: The results as JSON
    value: ${{ inputs.working-directory }}/.sayso/results.json

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version: "1.26"
        cache: false
    - name: Install Sayso
      shell: bash
      env:
        CGO_ENABLED: "0"
      run: |
        go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/sayso/" ./cmd/sayso
        echo "$RUNNER_TEMP/sayso" >> "$GITHUB_PATH"
        "$RUNNER_TEMP/sayso/sayso" setup
    - name: Run the tests
      if: inputs.run == 'true'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASE_URL: ${{ inputs.base-url }}
        INPUT_ENVIRONMENT: ${{ inputs.environment }}
        INPUT_SHARD: ${{ inputs.shard }}
      run: |
        set -- ${INPUT_BASE_URL:+"--base-url=$INPUT_BASE_URL"} ${INPUT_ENVIRONMENT:+"--env=$INPUT_ENVIRONMENT"} \
          ${INPUT_SHARD:+"--shard=$INPUT_SHARD"} --
        while IFS= read -r path; do
          if [ -n "$path" ]; then set -- "$@" "$path"; fi
        done <<< "$INPUT_PATHS"
        sayso run --report --json .sayso/results.json "$@"
