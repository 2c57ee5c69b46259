version: 1
spec: pumps.yaml
docs: false
provider:
  name: farm
resources:
  # Each variant has a drive of its own kind.
  pump:
    create: POST /pumps
    read: GET /pumps/{id}
    delete: DELETE /pumps/{id}
  # It has a long secret, a default that reads call an output, a text that cannot be empty, and a create-only part of an object.
  well:
    create: POST /wells
    read: GET /wells/{id}
    update: PUT /wells/{id}
    delete: DELETE /wells/{id}
  # Its reset is the same request as its update.
  alarm:
    create: PATCH /alarm
    read: GET /alarm
    update: PATCH /alarm
    delete: PATCH /alarm#delete
  # These two share their calls, and one list of their tank.
  hose:
    create: {call: "POST /tanks/{id}/connect", wrap: outlets.0}
    read: {call: "GET /tanks/{id}", unwrap: outlets, match: [hose]}
    update: {call: "POST /tanks/{id}/adjust", wrap: outlets.0}
    delete: {call: "POST /tanks/{id}/disconnect", body: {outlets: [{type: hose, hose: "{hose}"}]}}
    attributes:
      type: {const: hose}
      hose: {mode: required}
      pipe: {mode: ignore}
  pipe:
    create: {call: "POST /tanks/{id}/connect", wrap: outlets.0}
    read: {call: "GET /tanks/{id}", unwrap: outlets, match: [pipe]}
    update: {call: "POST /tanks/{id}/adjust", wrap: outlets.0}
    delete: {call: "POST /tanks/{id}/disconnect", body: {outlets: [{type: pipe, pipe: "{pipe}"}]}}
    attributes:
      type: {const: pipe}
      pipe: {mode: required}
      hose: {mode: ignore}
