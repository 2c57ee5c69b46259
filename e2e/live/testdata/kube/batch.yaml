version: 1
spec: openapi.json
docs: false
provider:
  name: kube
resources:
  job:
    create: POST /apis/batch/v1/namespaces/{namespace}/jobs
    read: GET /apis/batch/v1/namespaces/{namespace}/jobs/{name}
    update: PATCH /apis/batch/v1/namespaces/{namespace}/jobs/{name}
    delete: DELETE /apis/batch/v1/namespaces/{namespace}/jobs/{name}
