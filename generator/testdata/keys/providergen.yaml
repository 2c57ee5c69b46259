version: 1
spec: api.yaml
runtime: example.com/runtime
provider:
  name: acme
  auth: {}
resources:
  thing:
    create: {call: POST /things}
    read: {call: "GET /things/{name}"}
    update: {call: "PATCH /things/{name}"}
    delete: {call: "DELETE /things/{name}"}
    list: {call: GET /things}
    attributes:
      name: {update: {call: "POST /things/{name}/rename"}}
  paired:
    create: {call: POST /things}
    read: {call: "GET /things/{name}"}
    attributes:
      color: {add: {call: "PATCH /things/{name}"}, remove: {call: "PATCH /things/{name}"}}
  listed:
    create: {call: POST /things}
    read: {call: GET /things, match: name}
data_sources:
  thing:
    read: {call: "GET /things/{name}"}
  search:
    list: {call: GET /things, match: name}
  things:
    list: {call: GET /things}
ephemeral_resources:
  thing:
    open: {call: POST /things}
    close: {call: "DELETE /things/{name}"}
actions:
  thing:
    invoke: {call: "PATCH /things/{name}"}
