apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusters.provisioning.cattle.io
spec:
  group: provisioning.cattle.io
  scope: Namespaced
  names: {kind: Cluster, singular: cluster, plural: clusters}
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          type: object
          description: A Kubernetes cluster that Rancher provisions.
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            spec:
              type: object
              properties:
                kubernetesVersion: {type: string}
                rkeConfig:
                  type: object
                  properties:
                    etcd:
                      type: object
                      properties:
                        snapshotRetention: {type: integer, description: How many snapshots to keep.}
                        s3:
                          type: object
                          description: Where snapshots go.
                          properties:
                            bucket: {type: string}
                            folder: {type: string}
                            skipSSLVerify: {type: boolean}
                    machineSelectorConfig:
                      type: array
                      description: Settings for the machines that each selector matches.
                      items:
                        type: object
                        properties:
                          machineLabelSelector:
                            type: object
                            properties:
                              matchLabels:
                                type: object
                                additionalProperties: {type: string}
                          config:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
            status:
              type: object
              properties:
                ready: {type: boolean}
                clusterName: {type: string}
                observedGeneration: {type: integer, format: int64}
