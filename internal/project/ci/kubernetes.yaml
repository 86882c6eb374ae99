# Replace the image sayso-tests with one that holds your project:
#
#   FROM sayso
#   COPY --chown=1000 . /work
#
# Then run the tests, read the verdict, and clear away the results before the next run:
#
#   kubectl create -f sayso.k8s.yaml
#   kubectl logs --follow --pod-running-timeout=5m job/sayso-report
#   kubectl delete -f sayso.k8s.yaml
#
# To change the number of shards, change every 4. The specs' variables come from the Secret sayso, if it exists.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: sayso-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 5Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sayso
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimitPerIndex: 0 # a failed shard is not run again, and does not stop the others
  activeDeadlineSeconds: 3600
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000}
      containers:
        - name: sayso
          image: sayso-tests
          command: [tini, --, sh, -c]
          args:
            - |
              shard=$(expr "$JOB_COMPLETION_INDEX" + 1)
              trap 'touch ".sayso/ended-$shard"' EXIT
              sayso run --shard "$shard/4" --json ".sayso/shard-$shard.json"
          envFrom:
            - secretRef: {name: sayso, optional: true}
          resources:
            requests: {cpu: "2", memory: 2Gi}
          volumeMounts:
            - {name: results, mountPath: /work/.sayso}
            - {name: memory, mountPath: /dev/shm}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: sayso-results}
        - name: memory
          emptyDir: {medium: Memory}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sayso-report
spec:
  backoffLimit: 0
  activeDeadlineSeconds: 3900
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 1000, fsGroup: 1000}
      containers:
        - name: report
          image: sayso-tests
          command: [tini, --, sh, -c]
          args:
            - |
              for shard in $(seq 4); do
                until [ -e ".sayso/ended-$shard" ]; do sleep 2; done
              done
              sayso report --merge .sayso/shard-*.json --html --json .sayso/results.json
          envFrom:
            - secretRef: {name: sayso, optional: true}
          volumeMounts:
            - {name: results, mountPath: /work/.sayso}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: sayso-results}
