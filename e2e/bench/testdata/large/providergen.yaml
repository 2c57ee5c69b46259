version: 1
spec: api.yaml
docs: false
provider:
  name: bench
resources:
  thing:
    create: POST /things
    read: GET /things/{id}
    update: PUT /things/{id}
    delete: DELETE /things/{id}
