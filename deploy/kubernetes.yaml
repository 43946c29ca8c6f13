# Push the image to your registry, name it below, then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: puzzle-service
spec:
  selector:
    matchLabels: {app: puzzle-service}
  template:
    metadata:
      labels: {app: puzzle-service}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8000"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      containers:
        - name: service
          image: puzzle-service:1.6.0
          env:
            - {name: PUZZLE_WORKERS, value: "2"}
          ports:
            - {name: http, containerPort: 8000}
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          # A busy pod is slow, not dead, and gunicorn itself replaces a worker that hangs.
          livenessProbe:
            tcpSocket: {port: http}
            initialDelaySeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:  # keep serving until every node has stopped sending traffic here
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 500m, memory: 640Mi}  # 300 MB for each worker, and the master
            limits: {memory: 1Gi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 64Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: puzzle-service
spec:
  selector: {app: puzzle-service}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: puzzle-service
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: puzzle-service}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
