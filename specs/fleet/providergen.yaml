version: 1
spec: openapi.yaml
output: ../../generated/fleet
runtime: github.com/providergen/providergen/templates/runtime
docs: false

provider:
  name: fleet
  headers: {kbn-xsrf: "true"}
  auth:
    api_key: {header: Authorization, prefix: "ApiKey "}

resources:
  agent_policy:
    create: POST /api/fleet/agent_policies
    read: GET /api/fleet/agent_policies/{agentPolicyId}
    update: PUT /api/fleet/agent_policies/{agentPolicyId}
    delete:
      call: POST /api/fleet/agent_policies/delete
      body: {agentPolicyId: "{id}"}

  package_policy:
    create: POST /api/fleet/package_policies
    read: GET /api/fleet/package_policies/{packagePolicyId}
    update: PUT /api/fleet/package_policies/{packagePolicyId}
    delete: DELETE /api/fleet/package_policies/{packagePolicyId}
    # Responses hold the inputs as a map only on request.
    query: {format: simplified}
