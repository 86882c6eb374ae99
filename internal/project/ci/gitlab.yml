# Include this file from .gitlab-ci.yml:
#
#   include:
#     - local: .gitlab/sayso.yml
#
# Set the CI/CD variable SAYSO_IMAGE to an image built from Sayso's Dockerfile.
.sayso:
  stage: test
  image:
    name: $SAYSO_IMAGE
    entrypoint: [""]

sayso:
  extends: .sayso
  parallel: 4
  script:
    - sayso run --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --json ".sayso/shard-$CI_NODE_INDEX.json"
  artifacts:
    when: always
    expire_in: 1 day
    paths:
      - .sayso/shard-*.json
      - .sayso/runs

sayso-report:
  extends: .sayso
  needs: [sayso]
  when: always
  script:
    - sayso report --merge .sayso/shard-*.json --html --json .sayso/results.json --junit .sayso/junit.xml
  artifacts:
    when: always
    paths:
      - .sayso/report
      - .sayso/results.json
    reports:
      junit: .sayso/junit.xml
