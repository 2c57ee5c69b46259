version: 1
spec: silos.yaml
docs: false
provider:
  name: farm
resources:
  sound:
    create: POST /sound
    read: GET /sound/{id}
    update: PATCH /sound/{id}
    delete: DELETE /sound/{id}
  locking:
    create: POST /locking
    read: GET /locking/{id}
    update: PATCH /locking/{id}
    delete: DELETE /locking/{id}
    verify:
      values: {barley: null, wheat: null}
      updates: {barley: winter, wheat: spring}
  frozen:
    create: POST /frozen
    read: GET /frozen/{id}
    update: PATCH /frozen/{id}
    delete: DELETE /frozen/{id}
  faulty:
    create: POST /faulty
    read: GET /faulty/{id}
    update: PATCH /faulty/{id}
    delete: DELETE /faulty/{id}
  wiping:
    create: POST /wiping
    read: GET /wiping/{id}
    update: {call: "PATCH /wiping/{id}", style: merge_patch}
    delete: DELETE /wiping/{id}
  needy:
    create: POST /needy
    read: GET /needy/{id}
    update: PATCH /needy/{id}
    delete: DELETE /needy/{id}
