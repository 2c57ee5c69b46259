version: 1
spec: openapi.yaml
docs: false

provider:
  name: acme

resources:
  keyed:
    create: {call: POST /things, idempotency_key: Idempotency-Key}
    read: GET /things/{id}
    update: PUT /things/{id}
    delete: DELETE /things/{id}
  plain:
    create: POST /things
    read: GET /things/{id}
    update: PUT /things/{id}
    delete: DELETE /things/{id}
