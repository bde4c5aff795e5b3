# What the gateway and the three services have in common. Each names it and gives it an image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [app.yaml]
