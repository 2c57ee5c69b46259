version: 1
spec: kibana.yaml

provider:
  name: fleet
  headers: {kbn-xsrf: "true"}
  auth:
    # The spec gives the prefix only in prose.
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
    # Responses hold inputs and streams as maps only on request.
    query: {format: simplified}
    attributes:
      # A package may declare a var secret, and then a reference comes back in its place.
      vars: {returned: rewritten}
