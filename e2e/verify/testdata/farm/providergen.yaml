version: 1
spec: farm.yaml
docs: false
provider:
  name: farm
resources:
  barn:
    create: POST /barns
    read: GET /barns/{id}
    update: PATCH /barns/{id}
    delete: DELETE /barns/{id}
  # The herd.
  cow:
    create: POST /barns/{barn_id}/cows
    read: GET /barns/{barn_id}/cows/{id}
    update: PATCH /barns/{barn_id}/cows/{id}
    delete: DELETE /barns/{barn_id}/cows/{id}
  gate:
    create: POST /gates
    read: GET /gates/{id}
    update: PATCH /gates/{id}
    delete: DELETE /gates/{id}
    verify:
      values: {lock_secret: "{env.GATE_CODE}"}
      updates: {lock_secret: "{env.GATE_CODE}-2"}
  settings:
    create: PUT /settings
    read: GET /settings
    update: PUT /settings
