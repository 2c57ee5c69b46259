openapi: 3.0.3
info:
  title: Fleet
  description: Policies for Elastic agents, modelled on Kibana's Fleet API.
  version: "1"
servers:
  - url: http://localhost:5601

paths:
  /api/fleet/agent_policies:
    post:
      requestBody: {$ref: "#/components/requestBodies/AgentPolicy"}
      responses:
        "200": {$ref: "#/components/responses/AgentPolicy"}
  /api/fleet/agent_policies/{agentPolicyId}:
    parameters:
      - {name: agentPolicyId, in: path, required: true, schema: {type: string}}
    get:
      responses:
        "200": {$ref: "#/components/responses/AgentPolicy"}
    put:
      requestBody: {$ref: "#/components/requestBodies/AgentPolicy"}
      responses:
        "200": {$ref: "#/components/responses/AgentPolicy"}
  /api/fleet/agent_policies/delete:
    post:
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [agentPolicyId]
              properties:
                agentPolicyId: {type: string}
      responses:
        "200": {description: Deleted.}

  /api/fleet/package_policies:
    post:
      parameters:
        - $ref: "#/components/parameters/Format"
      requestBody: {$ref: "#/components/requestBodies/PackagePolicy"}
      responses:
        "200": {$ref: "#/components/responses/PackagePolicy"}
  /api/fleet/package_policies/{packagePolicyId}:
    parameters:
      - {name: packagePolicyId, in: path, required: true, schema: {type: string}}
      - $ref: "#/components/parameters/Format"
    get:
      responses:
        "200": {$ref: "#/components/responses/PackagePolicy"}
    put:
      requestBody: {$ref: "#/components/requestBodies/PackagePolicy"}
      responses:
        "200": {$ref: "#/components/responses/PackagePolicy"}
    delete:
      responses:
        "200": {description: Deleted.}

components:
  parameters:
    Format: {name: format, in: query, schema: {type: string, enum: [simplified, legacy]}}

  requestBodies:
    AgentPolicy:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/AgentPolicyInput"}
    PackagePolicy:
      content:
        application/json:
          schema:
            anyOf:
              - $ref: "#/components/schemas/LegacyPackagePolicy"
              - $ref: "#/components/schemas/SimplifiedPackagePolicy"

  responses:
    AgentPolicy:
      description: An agent policy.
      content:
        application/json:
          schema:
            type: object
            properties:
              item:
                allOf:
                  - $ref: "#/components/schemas/AgentPolicyInput"
                  - $ref: "#/components/schemas/Revision"
    PackagePolicy:
      description: A package policy.
      content:
        application/json:
          schema:
            type: object
            properties:
              item:
                allOf:
                  - $ref: "#/components/schemas/PackagePolicy"
                  - $ref: "#/components/schemas/Revision"

  schemas:
    Revision:
      type: object
      properties:
        id: {type: string}
        revision: {type: integer, description: Goes up with every change.}
        updated_at: {type: string, format: date-time}
    AgentPolicyInput:
      type: object
      required: [name, namespace]
      properties:
        name: {type: string}
        namespace: {type: string, description: Where the agents' data goes.}
        description: {type: string}
        inactivity_timeout: {type: integer, default: 1209600, description: Seconds until a silent agent counts as inactive.}

    LegacyPackagePolicy:
      type: object
      additionalProperties: false
      required: [name, inputs]
      properties:
        name: {type: string}
        enabled: {type: boolean}
        policy_ids: {$ref: "#/components/schemas/PolicyIDs"}
        package: {$ref: "#/components/schemas/Package"}
        inputs: {$ref: "#/components/schemas/InputList"}
    SimplifiedPackagePolicy:
      type: object
      additionalProperties: false
      required: [name, package, policy_ids]
      properties:
        name: {type: string}
        description: {type: string}
        policy_ids: {$ref: "#/components/schemas/PolicyIDs"}
        package: {$ref: "#/components/schemas/Package"}
        inputs: {$ref: "#/components/schemas/InputMap"}
    PackagePolicy:
      type: object
      properties:
        name: {type: string}
        description: {type: string}
        enabled: {type: boolean}
        policy_ids: {$ref: "#/components/schemas/PolicyIDs"}
        package: {$ref: "#/components/schemas/Package"}
        inputs:
          anyOf:
            - $ref: "#/components/schemas/InputList"
            - $ref: "#/components/schemas/InputMap"
        created_at: {type: string, format: date-time}

    PolicyIDs:
      type: array
      description: The agent policies that run this package.
      items: {type: string}
    Package:
      type: object
      required: [name, version]
      properties:
        name: {type: string}
        version: {type: string}
        title: {type: string}
    InputList:
      type: array
      items:
        type: object
        required: [type, enabled]
        properties:
          type: {type: string}
          enabled: {type: boolean}
    InputMap:
      type: object
      description: What to collect, by input name.
      additionalProperties:
        type: object
        properties:
          enabled: {type: boolean}
          vars: {$ref: "#/components/schemas/Vars"}
          streams:
            type: object
            description: The input's data streams, by data set.
            additionalProperties:
              type: object
              properties:
                enabled: {type: boolean}
                vars: {$ref: "#/components/schemas/Vars"}
    Vars:
      type: object
      description: Settings that the package defines.
      additionalProperties:
        anyOf:
          - {type: string}
          - {type: boolean}
          - {type: number}
          - {type: array, items: {type: string}}
