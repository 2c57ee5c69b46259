version: 1
spec: api.yaml
opt_in: [ecma_patterns, nullable_inputs, open_objects, tuples, vendor_marks]
provider: {name: acme}
resources:
  put_folder:
    create: POST /put/folders
    read: GET /put/folders/{id}
    update: PUT /put/folders/{id}
    delete: DELETE /put/folders/{id}
  patch_folder:
    create: POST /patch/folders
    read: GET /patch/folders/{id}
    update: PATCH /patch/folders/{id}
    delete: DELETE /patch/folders/{id}
  merge_folder:
    create: POST /merge/folders
    read: GET /merge/folders/{id}
    update: PATCH /merge/folders/{id}
    delete: DELETE /merge/folders/{id}
  steps_folder:
    create: POST /steps/folders
    read: GET /steps/folders/{id}
    update: PATCH /steps/folders/{id}
    delete: DELETE /steps/folders/{id}
  fixed_folder:
    create: POST /fixed/folders
    read: GET /fixed/folders/{id}
    delete: DELETE /fixed/folders/{id}
  put_sticker:
    create: POST /put/stickers
    read: GET /put/stickers/{id}
    update: PUT /put/stickers/{id}
    delete: DELETE /put/stickers/{id}
    attributes: {ink.additional_properties: {}}
  patch_sticker:
    create: POST /patch/stickers
    read: GET /patch/stickers/{id}
    update: PATCH /patch/stickers/{id}
    delete: DELETE /patch/stickers/{id}
    attributes: {ink.additional_properties: {}}
  merge_sticker:
    create: POST /merge/stickers
    read: GET /merge/stickers/{id}
    update: PATCH /merge/stickers/{id}
    delete: DELETE /merge/stickers/{id}
    attributes: {ink.additional_properties: {}}
  disk:
    create: POST /disks
    read: GET /disks/{id}
    update: PUT /disks/{id}
    delete: DELETE /disks/{id}
