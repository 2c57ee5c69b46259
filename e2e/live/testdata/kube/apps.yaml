version: 1
spec: openapi.json
docs: false
provider:
  name: kube
resources:
  deployment:
    create: POST /apis/apps/v1/namespaces/{namespace}/deployments
    read: GET /apis/apps/v1/namespaces/{namespace}/deployments/{name}
    update: PATCH /apis/apps/v1/namespaces/{namespace}/deployments/{name}
    delete: DELETE /apis/apps/v1/namespaces/{namespace}/deployments/{name}
