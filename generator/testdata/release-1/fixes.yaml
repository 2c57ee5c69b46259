overlay: 1.0.0
info: {title: Fixes, version: "1"}
actions:
  - target: $.components.schemas.Disk.properties.quota
    update: {minimum: 0}
