version: 1
spec: api.yaml
docs: false
opt_in: [parameter_inputs]
provider:
  name: depot
resources:
  crate:
    create: POST /crates
    read: GET /crates/{id}
    update: PUT /crates/{id}
    delete: DELETE /crates/{id}
  ledger:
    create: POST /ledgers
    read: GET /ledgers/{id}
    update: PATCH /ledgers/{id}
    delete: DELETE /ledgers/{id}
    attributes:
      owner: {update: "POST /ledgers/{id}/transfer"}
  voucher:
    create: POST /vouchers
    read: GET /vouchers/{id}
    delete: DELETE /vouchers/{id}
  box:
    create: POST /boxes
    read: GET /boxes/{id}
    delete: DELETE /boxes/{id}
  photo:
    create: POST /photos
    read: GET /photos/{id}
    update: PATCH /photos/{id}
    delete: DELETE /photos/{id}
  blob:
    create: PUT /blobs/{name}
    read: GET /blobs/{name}
    update: PUT /blobs/{name}
    delete: DELETE /blobs/{name}
data_sources:
  crates: {list: GET /crates}
