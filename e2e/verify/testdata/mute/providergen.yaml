version: 1
spec: mute.yaml
docs: false
provider:
  name: farm
resources:
  bodiless:
    create: PUT /bodiless/{name}
    read: GET /bodiless/{name}
    update: PUT /bodiless/{name}
    delete: DELETE /bodiless/{name}
  declared:
    create: PUT /declared/{name}
    read: {call: "GET /declared/{name}", unwrap: .}
    update: PUT /declared/{name}
    delete: DELETE /declared/{name}
  enveloped:
    create: PUT /enveloped/{name}
    read: {call: "GET /enveloped/{name}", unwrap: data}
    update: PUT /enveloped/{name}
    delete: DELETE /enveloped/{name}
  textual:
    create: PUT /textual/{name}
    read: GET /textual/{name}
    update: PUT /textual/{name}
    delete: DELETE /textual/{name}
  nameless:
    create: POST /nameless
    read: GET /nameless/{id}
    delete: DELETE /nameless/{id}
