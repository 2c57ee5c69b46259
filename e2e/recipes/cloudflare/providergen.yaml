version: 1
spec: cloudflare.json
overlays: [page-rule.overlay.yaml]

provider:
  name: cloudflare
  auth:
    token: {}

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
      # With no priorities, rules run in their order; 0 is not the same as none.
      rules.*.priority: {default: null}

  ruleset:
    create: POST /zones/{zone_id}/rulesets
    read: GET /zones/{zone_id}/rulesets/{ruleset_id}
    update: PUT /zones/{zone_id}/rulesets/{ruleset_id}
    delete: DELETE /zones/{zone_id}/rulesets/{ruleset_id}
    attributes:
      rules: {match: ref}

  page_rule:
    create: POST /zones/{zone_id}/pagerules
    read: GET /zones/{zone_id}/pagerules/{pagerule_id}
    update: PATCH /zones/{zone_id}/pagerules/{pagerule_id}
    delete: DELETE /zones/{zone_id}/pagerules/{pagerule_id}

  access_application:
    create: POST /accounts/{account_id}/access/apps
    read: GET /accounts/{account_id}/access/apps/{app_id}
    update: PUT /accounts/{account_id}/access/apps/{app_id}
    delete: DELETE /accounts/{account_id}/access/apps/{app_id}
