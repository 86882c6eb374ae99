# Set the repository variable SAYSO_ARCHIVE to the address of a release's sayso_linux_amd64.tar.gz.
# To publish the report, set Pages to deploy from GitHub Actions, and the variable SAYSO_PAGES to true.
name: Sayso

on:
  push:
    branches: [main, master, develop]
  pull_request:
  workflow_dispatch:
    inputs:
      qa_mode:
        description: The app's break mode, passed on as QA_MODE
        type: choice
        default: none
        options: [none, selector-change, renamed, logic-bug, auth-break, slow-network]
      enable_agent_reporter:
        description: File issues for failures
        type: boolean
        default: false
      enable_agent_healer:
        description: Open pull requests for broken locators
        type: boolean
        default: false
      llm_provider:
        description: The model to ask about failures that the evidence does not explain
        type: choice
        default: none
        options: [none, anthropic, openai, google]

permissions: {}

# Two runs at once could file one cause twice.
concurrency:
  group: sayso-${{ github.ref }}
  cancel-in-progress: false

env:
  QA_MODE: ${{ inputs.qa_mode || 'none' }}
  SAYSO_ARCHIVE: ${{ vars.SAYSO_ARCHIVE }}
  # Add what the specs need, such as PASSWORD: ${{ secrets.PASSWORD }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - &install
        name: Install Sayso
        shell: bash
        run: |
          mkdir "$RUNNER_TEMP/sayso"
          curl --fail --silent --show-error --location "${SAYSO_ARCHIVE:?set this repository variable}" |
            tar --extract --gzip --directory "$RUNNER_TEMP/sayso"
          echo "$RUNNER_TEMP/sayso" >> "$GITHUB_PATH"
          "$RUNNER_TEMP/sayso/sayso" setup
      - name: Run the tests
        run: sayso run --shard ${{ matrix.shard }}/${{ strategy.job-total }} --json .sayso/shard-${{ matrix.shard }}.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sayso-shard-${{ matrix.shard }}
          path: |
            .sayso/shard-*.json
            .sayso/runs
          include-hidden-files: true
          overwrite: true

  report:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to push a heal's branch
      issues: write
      pull-requests: write
    outputs:
      page: ${{ steps.page.outcome }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - *install
      - uses: actions/cache/restore@v4
        with:
          path: &history |
            .sayso/history
            .sayso/triage
          key: &history-key sayso-${{ github.ref_name }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: sayso-${{ github.ref_name }}-
      - uses: actions/download-artifact@v4
        with:
          pattern: sayso-shard-*
          path: .sayso
          merge-multiple: true
      - name: Merge the shards
        id: merge
        continue-on-error: true
        run: sayso report --merge .sayso/shard-*.json --html --json .sayso/results.json
      - uses: actions/upload-artifact@v4
        id: artifact
        with:
          name: sayso-report
          path: |
            .sayso/results.json
            .sayso/report
            .sayso/runs
          include-hidden-files: true
          overwrite: true
      # On a green run too: it closes the issues of tests that pass again.
      - name: Triage
        run: sayso triage .sayso/results.json --rerun
        env:
          GITHUB_TOKEN: ${{ github.token }}
          SAYSO_ARTIFACT_URL: ${{ steps.artifact.outputs.artifact-url }}
          AGENT_ENABLE_IN_CI: ${{ github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository }}
          AGENT_ENABLE_BUG_ISSUE: ${{ inputs.enable_agent_reporter || vars.AGENT_ENABLE_BUG_ISSUE }}
          AGENT_ENABLE_HEAL_PR: ${{ inputs.enable_agent_healer || vars.AGENT_ENABLE_HEAL_PR }}
          AGENT_ENABLE_SLACK: ${{ secrets.SLACK_WEBHOOK_URL != '' }}
          SLACK_WEBHOOK_URL: ${{ secrets.SLACK_WEBHOOK_URL }}
          AI_PROVIDER: ${{ inputs.llm_provider != 'none' && inputs.llm_provider || vars.AI_PROVIDER }}
          AI_MODEL: ${{ vars.AI_MODEL }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: *history
          key: *history-key
      - uses: actions/upload-pages-artifact@v3
        id: page
        if: ${{ !cancelled() && vars.SAYSO_PAGES == 'true' && github.event_name == 'push' && github.ref_name == github.event.repository.default_branch }}
        with:
          path: .sayso/report
      - name: Stay red if a test failed or a shard is missing
        if: ${{ needs.test.result != 'success' || steps.merge.outcome != 'success' }}
        run: exit 1

  pages:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.page == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
