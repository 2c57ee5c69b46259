version: 1
spec: openapi.json
docs: false
provider:
  name: kube
resources:
  config_map:
    create: POST /api/v1/namespaces/{namespace}/configmaps
    read: GET /api/v1/namespaces/{namespace}/configmaps/{name}
    update: PATCH /api/v1/namespaces/{namespace}/configmaps/{name}
    delete: DELETE /api/v1/namespaces/{namespace}/configmaps/{name}
  service:
    create: POST /api/v1/namespaces/{namespace}/services
    read: GET /api/v1/namespaces/{namespace}/services/{name}
    update: PATCH /api/v1/namespaces/{namespace}/services/{name}
    delete: DELETE /api/v1/namespaces/{namespace}/services/{name}
