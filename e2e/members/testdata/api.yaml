openapi: 3.0.3
info: {title: Club, version: "1"}
paths:
  /teams/{team_id}/trainers/{user_id}:
    put:
      requestBody: {content: {application/json: {schema: {properties: {role: &string {type: string}}}}}}
      responses: &done {204: {description: Done}}
    get: &bare {responses: *done}
    delete: *bare
  /teams/{team_id}/alerts: {put: *bare, get: *bare, delete: *bare}
  /teams/{team_id}/fans:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {type: array, items: &integer {type: integer}}}}}}}
  /teams/{team_id}/fans/{fan_id}:
    parameters: [{in: path, name: fan_id, required: true, schema: *integer}]
    put: *bare
    delete: *bare
  /teams/{id}/members/{user_id}: {put: *bare, delete: *bare}
  /users/{id}/teams:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {type: array, items: {properties: {id: *string}}}}}}}}
  /teams/{team_id}/guests/{guest_id}: {put: *bare, delete: *bare}
  /courts/{id}:
    get:
      responses:
        200:
          description: OK
          content:
            application/json:
              schema:
                properties:
                  id: *string
                  lights_enabled: {type: boolean}
                  team: {type: string, nullable: true}
                  player_ids: &ids {type: array, items: *integer}
                  slots: {type: array, items: &slot {required: [hour], properties: {hour: *integer, label: *string}}}
  /courts/{id}/actions/enable_lights: {post: *bare}
  /courts/{id}/actions/disable_lights: {post: *bare}
  /courts/{id}/actions/assign:
    post: {requestBody: {content: {application/json: {schema: {required: [team], properties: {team: *string}}}}}, responses: *done}
  /courts/{id}/actions/unassign: {post: *bare}
  /courts/{id}/actions/add_players:
    post: &players {requestBody: {content: {application/json: {schema: {required: [player_ids], properties: {player_ids: *ids}}}}}, responses: *done}
  /courts/{id}/actions/remove_players: {post: *players}
  /courts/{id}/actions/add_guards:
    post: &guards {requestBody: {content: {application/json: {schema: {required: [ids], properties: {ids: *ids}}}}}, responses: *done}
  /courts/{id}/actions/remove_guards: {post: *guards}
  /courts/{id}/guards:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {type: array, items: {properties: {id: *integer, name: *string}}}}}}}}
  /courts/{id}/actions/add_slot:
    post: &slotAction {requestBody: {content: {application/json: {schema: *slot}}}, responses: *done}
  /courts/{id}/actions/update_slot: {post: *slotAction}
  /courts/{id}/actions/remove_slot: {post: *slotAction}
  /rules/{name}:
    post: {requestBody: &rule {content: {application/json: {schema: {properties: {limit: *integer}}}}}, responses: *done}
    patch: {requestBody: *rule, responses: *done}
    get: {responses: {200: {description: OK, <<: *rule}}}
    delete: *bare
  /club.v1.TrophyService/CreateTrophy:
    post:
      requestBody: {content: {application/json: {schema: {properties: {title: *string}}}}}
      responses: &trophy {200: {description: OK, content: {application/json: {schema: {properties: {trophy: {properties: {id: *string, title: *string}}}}}}}}
  /club.v1.TrophyService/GetTrophy:
    post: {requestBody: &trophyID {content: {application/json: {schema: {properties: {trophyId: *string}}}}}, responses: *trophy}
  /club.v1.TrophyService/UpdateTrophy:
    post: {requestBody: {content: {application/json: {schema: {properties: {trophyId: *string, title: *string}}}}}, responses: *trophy}
  /club.v1.TrophyService/DeleteTrophy:
    post: {requestBody: *trophyID, responses: *done}
  /#Action=CreateLocker:
    post: &locker {requestBody: {content: {application/json: {schema: &lockerFields {required: [name], properties: {name: *string, size: *integer}}}}}, responses: *done}
  /#Action=UpdateLocker: {post: *locker}
  /#Action=DeleteLocker:
    post: {requestBody: {content: {application/json: {schema: {required: [name], properties: {name: *string}}}}}, responses: *done}
  /#Action=ListLockers:
    post:
      requestBody: {content: {application/json: {schema: {properties: {pageToken: *string}}}}}
      responses:
        200: {description: OK, content: {application/json: {schema: {properties: {lockers: {type: array, items: *lockerFields}, nextPageToken: *string}}}}}
