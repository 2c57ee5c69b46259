version: 1
spec: api.yaml
docs: false
provider:
  name: acme
resources:
  record:
    create: POST /zones/{id}/records
    read: GET /zones/{id}/records/{record_id}
    update: PATCH /zones/{id}/records/{record_id}
    delete: DELETE /zones/{id}/records/{record_id}
  server:
    create: POST /servers
    read: GET /servers/{id}
    update: PATCH /servers/{id}
    delete: DELETE /servers/{id}
  firewall:
    create: POST /firewalls
    read: GET /firewalls/{id}
    update: PUT /firewalls/{id}
    delete: DELETE /firewalls/{id}
  database:
    create: POST /databases
    read: GET /databases/{id}
    delete: DELETE /databases/{id}
  app:
    create: POST /apps
    read: GET /apps/{id}
    update: PUT /apps/{id}
    delete: DELETE /apps/{id}
    attributes:
      mounts: {key: path}
  monitor:
    create: POST /monitors
    read: GET /monitors/{id}
    update: PUT /monitors/{id}
    delete: DELETE /monitors/{id}
