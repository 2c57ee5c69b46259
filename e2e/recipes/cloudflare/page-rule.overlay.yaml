overlay: 1.0.0
info: {title: Page rule responses, version: "1"}
actions:
  - description: Only the list response says what a page rule holds.
    target: $.components.schemas.zones_pagerule_response_single.allOf[1].properties.result
    update: {$ref: "#/components/schemas/zones_page-rule"}
