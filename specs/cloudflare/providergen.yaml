version: 1
spec: openapi.yaml
output: ../../generated/cloudflare
runtime: github.com/providergen/providergen/templates/runtime
docs: false

provider:
  name: cloudflare

resources:
  dns_record:
    create: POST /zones/{zone_id}/dns_records
    read: GET /zones/{zone_id}/dns_records/{dns_record_id}
    update: PUT /zones/{zone_id}/dns_records/{dns_record_id}
    delete: DELETE /zones/{zone_id}/dns_records/{dns_record_id}

  load_balancer:
    create: POST /zones/{zone_id}/load_balancers
    read: GET /zones/{zone_id}/load_balancers/{load_balancer_id}
    update: PATCH /zones/{zone_id}/load_balancers/{load_balancer_id}
    delete: DELETE /zones/{zone_id}/load_balancers/{load_balancer_id}
    attributes:
      # The spec gives it no type.
      fallback_pool: {type: string}
