apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  replicas: 2
  # Two releases must not share a database, so the old pods stop before the new ones migrate it.
  strategy: {type: Recreate}
  template:
    metadata:
      labels:
        # The alerts need it. A Prometheus that goes by the annotations usually copies a pod's labels.
        job: quoridor
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: app
          image: app
          imagePullPolicy: IfNotPresent
          ports:
            - containerPort: 8080
          envFrom:
            - configMapRef: {name: settings}
          startupProbe:
            httpGet: {path: /q/health/live, port: 8080}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /q/health/live, port: 8080}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /q/health/ready, port: 8080}
            periodSeconds: 2
            timeoutSeconds: 3
          # No limit on CPU: being throttled would show as lag.
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: app
spec:
  ports:
    - port: 8080
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: app
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {}
