version: 1
spec: crd.yaml
output: ../../generated/rancher
runtime: github.com/providergen/providergen/templates/runtime
docs: false

provider:
  name: rancher

resources:
  cluster:
    create: POST /apis/provisioning.cattle.io/v1/namespaces/{namespace}/clusters
    read: GET /apis/provisioning.cattle.io/v1/namespaces/{namespace}/clusters/{name}
    update: PATCH /apis/provisioning.cattle.io/v1/namespaces/{namespace}/clusters/{name}
    delete: DELETE /apis/provisioning.cattle.io/v1/namespaces/{namespace}/clusters/{name}
