version: 1
spec: api.yaml
provider:
  name: acme
resources:
  network:
    create: POST /projects/{project}/networks
    read: GET /projects/{project}/networks/{id}
    update: PATCH /projects/{project}/networks/{id}
    delete: DELETE /projects/{project}/networks/{id}
