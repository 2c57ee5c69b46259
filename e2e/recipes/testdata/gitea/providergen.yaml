# Keeps the schema, the state and the import IDs of the hand-written provider go-gitea/gitea.
# docs/migrating.md explains it.
version: 1
spec: specs/gitea.json
opt_in: [body_ids, contextual_secrets, file_uploads, memberships, nullable_inputs, parameter_inputs]
new_fields: hold

provider:
  name: gitea
  auth:
    token: {header: Authorization, prefix: "token "}
    basic: true
  settings:
    base_url: {default: "https://gitea.com", description: "The server's URL, without /api/v1."}
    cacert_file: {description: A file with a certificate to trust.}
    endpoint: {value: "{base_url}/api/v1"}
    ca_cert_pem: {file: cacert_file}

resources:
  org:
    create: POST /orgs
    read: {call: "GET /orgs/{org}", after: {call: "GET /orgs/{org}/repos", into: repos}}
    update: PATCH /orgs/{org}
    delete: DELETE /orgs/{org}
    identity: {org: name}
    import: "{id}"
    attributes:
      id: {type: string}
      name: {mode: ignore}
      username: {name: name, lookup: {call: GET /admin/orgs, where: {id: "{id}"}}}
      full_name: {mode: optional}
      description: {mode: optional}
      website: {mode: optional}
      location: {mode: optional}
      visibility: {default: public}
      repo_admin_change_team_access: {default: true}
      repos: {read: repos.*.name}

  user:
    create: POST /admin/users
    read: GET /users/{username}
    update: PATCH /admin/users/{username}
    delete: DELETE /admin/users/{username}
    import: "{id}"
    attributes:
      id: {type: string}
      username: {read: login, lookup: {call: GET /admin/users, where: {id: "{id}"}}}
      source_id: {const: 0}
      login_name: {mode: required}
      password: {mode: required, send: changed}
      force_password_change: {wire: none, type: bool, default: false, deprecated: A changed password is always sent.}
      must_change_password: {default: true}
      send_notify: {name: send_notification, default: true, on_change: ignore}
      visibility: {default: public}
      description: {default: ""}
      location: {default: ""}
      active: {default: true}
      admin: {read: is_admin, default: false}
      allow_git_hook: {default: true}
      allow_import_local: {default: true}
      allow_create_organization: {default: true}
      max_repo_creation: {default: -1}
      prohibit_login: {default: false}
      restricted: {default: false}

  repository:
    create:
      call: POST /orgs/{username}/repos
      # Only a migration takes these. A hook sends the request there.
      body:
        clone_addr: "{migration_source}"
        repo_name: "{name}"
        repo_owner: "{username}"
        service: "{migration_service}"
        auth_username: "{migration_service_auth_username}"
        auth_password: "{migration_service_auth_password}"
        auth_token: "{migration_service_auth_token}"
        mirror: "{mirror}"
        mirror_interval: "{migration_mirror_interval}"
        milestones: "{migration_milestones}"
        releases: "{migration_releases}"
        labels: "{migration_issue_labels}"
        lfs: "{migration_lfs}"
        lfs_endpoint: "{migration_lfs_endpoint}"
        wiki: "{has_wiki}"
        issues: "{has_issues}"
        pull_requests: "{has_pull_requests}"
    read: GET /repositories/{id}
    update: PATCH /repos/{username}/{name}
    delete: DELETE /repos/{username}/{name}
    on_change: ignore
    import: "{id}"
    attributes:
      id: {type: string}
      username: {read: owner.login, lookup: "GET /repositories/{id}"}
      description: {default: ""}
      website: {default: ""}
      private: {default: true}
      archived: {default: false}
      template: {name: repo_template, default: false}
      default_branch: {default: main}
      auto_init: {default: true}
      issue_labels: {default: Default}
      gitignores: {default: ""}
      license: {default: ""}
      readme: {default: ""}
      has_issues: {default: true}
      has_wiki: {default: true}
      has_projects: {default: true}
      has_pull_requests: {default: true}
      ignore_whitespace_conflicts: {default: true}
      allow_merge_commits: {default: true}
      allow_rebase: {default: true}
      allow_rebase_explicit: {default: true}
      allow_squash_merge: {default: true}
      allow_manual_merge: {default: true}
      autodetect_manual_merge: {default: true}
      created_at: {name: created}
      updated_at: {name: updated}
      permission_admin: {mode: computed, read: permissions.admin}
      permission_push: {mode: computed, read: permissions.push}
      permission_pull: {mode: computed, read: permissions.pull}
      archive_on_destroy: {wire: none, type: bool, default: false}
      source_template: {wire: none, on_change: replace}
      source_template_items: {wire: none, type: list, on_change: replace}
      mirror: {wire: none, type: bool, default: false}
      mirror_interval: {name: migration_mirror_interval, mode: optional_computed, send: changed}
      migration_source: {value: ["{migration_clone_addresse}", "{migration_clone_address}"]}
      migration_clone_addresse: {wire: none, on_change: replace}
      migration_clone_address: {wire: none, on_change: replace}
      migration_service: {wire: none, on_change: replace}
      migration_service_auth_username: {wire: none, default: ""}
      migration_service_auth_password: {wire: none, default: "", sensitive: true}
      migration_service_auth_token: {wire: none, default: "", sensitive: true}
      migration_milestones: {wire: none, type: bool, default: true}
      migration_releases: {wire: none, type: bool, default: true}
      migration_issue_labels: {wire: none, type: bool, default: true}
      migration_lfs: {wire: none, type: bool}
      migration_lfs_endpoint: {wire: none, default: ""}

  fork:
    create: POST /repos/{source_owner}/{source_repo}/forks
    read: GET /repositories/{id}
    delete: DELETE /repos/{fork_owner}/{fork_name}
    identity: {source_owner: owner, source_repo: repo}
    attributes:
      id: {type: string}
      owner: {wire: none, mode: required}
      organization: {mode: optional}
      name: {mode: ignore}
      fork_owner: {mode: computed, read: owner.login}
      fork_name: {mode: computed, read: name}

  team:
    create: POST /orgs/{organisation}/teams
    read: {call: "GET /teams/{id}", after: {call: "GET /teams/{id}/repos", into: repositories}}
    update: PATCH /teams/{id}
    delete: DELETE /teams/{id}
    import: "{id}"
    attributes:
      id: {type: string}
      organisation: {read: organization.name}
      description: {default: ""}
      permission: {enum: "*", default: ""}
      can_create_org_repo: {name: can_create_repos, default: true}
      includes_all_repositories: {name: include_all_repositories, default: true}
      units:
        type: string
        default: "[repo.code, repo.issues, repo.ext_issues, repo.wiki, repo.pulls, repo.releases, repo.projects, repo.ext_wiki, repo.actions, repo.packages]"
      repositories:
        read: repositories.*.name
        add: PUT /teams/{id}/repos/{organisation}/{repo}
        remove: DELETE /teams/{id}/repos/{organisation}/{repo}

  team_membership:
    create: PUT /teams/{team_id}/members/{username}
    read: GET /teams/{team_id}/members/{username}
    delete: DELETE /teams/{team_id}/members/{username}
    id: "{team_id}/{username}"
    import: "{team_id}_{username}"
    attributes:
      id: {mode: ignore}

  team_members:
    create: PUT /teams/{team_id}/members/{username}
    read: {call: "GET /teams/{team_id}/members", into: members}
    delete: DELETE /teams/{team_id}/members/{username}
    id: "{team_id}"
    attributes:
      members: {type: set, read: members.*.login}

  repository_collaborator:
    create: PUT /repos/{owner}/{repo}/collaborators/{username}
    read: {call: "GET /repos/{owner}/{repo}/collaborators/{username}", after: "GET /repos/{owner}/{repo}/collaborators/{username}/permission"}
    update: PUT /repos/{owner}/{repo}/collaborators/{username}
    delete: DELETE /repos/{owner}/{repo}/collaborators/{username}
    id: "{owner}/{repo}/{username}"
    attributes:
      permission: {default: read}

  repository_key:
    create: POST /repos/{owner}/{repo}/keys
    read: GET /repos/{owner}/{repo}/keys/{key_id}
    delete: DELETE /repos/{owner}/{repo}/keys/{key_id}
    id: "{repository}/{key_id}"
    attributes:
      <<: &in_repository
        repository: {wire: none, type: int64, mode: required}
        owner: {wire: none, lookup: {call: "GET /repositories/{repository}", take: owner.login}}
        repo: {wire: none, lookup: {call: "GET /repositories/{repository}", take: name}}
      id: {name: key_id}
      key_id: {mode: ignore}
      read_only: {default: true}

  repository_branch:
    create: POST /repos/{owner}/{repo}/branches
    read: GET /repos/{owner}/{repo}/branches/{name}
    delete: DELETE /repos/{owner}/{repo}/branches/{name}
    id: "{repository}/{name}"
    attributes:
      <<: *in_repository
      new_branch_name: {name: name}

  public_key:
    create: POST /admin/users/{username}/keys
    read: GET /user/keys/{id}
    delete: DELETE /admin/users/{username}/keys/{id}
    import: "{id}"
    attributes:
      id: {type: string}
      username: {read: user.login, lookup: "GET /user/keys/{id}"}
      key: {sensitive: true}
      read_only: {default: false}
      created_at: {name: created}
      key_type: {name: type}

  gpg_key:
    create: POST /user/gpg_keys
    read: GET /user/gpg_keys/{id}
    delete: DELETE /user/gpg_keys/{id}
    attributes:
      id: {type: string}

  repository_file:
    create: {call: "POST /repos/{username}/{repo}/contents/{file_path}", unwrap: content}
    read: {call: "GET /repos/{username}/{repo}/contents/{file_path}", query: {ref: "{branch}"}}
    update: {call: "PUT /repos/{username}/{repo}/contents/{file_path}", unwrap: content, style: patch}
    delete: {call: "DELETE /repos/{username}/{repo}/contents/{file_path}", body: {sha: "{file_sha}", branch: "{branch}"}}
    id: "{username}/{name}/{branch|escape}/{file_path|escape}"
    lock: name
    attributes:
      name: {mode: ignore}
      repo: {name: name}
      path: {name: file_path}
      content: {encoding: base64}
      encoding: {wire: none, enum: text, default: text}
      overwrite: {wire: none, type: bool, default: true, deprecated: Import a file that exists.}
      branch: {default: "", on_change: replace, send: latest}
      message: {name: commit_message, default: ""}
      sha: {name: file_sha, send: latest}
      last_committer_date: {name: created_at, stable: false}

  repository_webhook:
    create: POST /repos/{username}/{repo}/hooks
    read: GET /repos/{username}/{repo}/hooks/{id}
    update: PATCH /repos/{username}/{repo}/hooks/{id}
    delete: DELETE /repos/{username}/{repo}/hooks/{id}
    attributes:
      id: {type: string}
      repo: {name: name}
      events: {mode: required, ordered: false}
      active: {default: true}
      branch_filter: {default: "*"}
      authorization_header: {mode: optional, sensitive: true}
      config: {mode: optional, sensitive: false}
      url: {wire: config.url, mode: optional}
      content_type: {wire: config.content_type, default: json}
      secret: {wire: config.secret, returned: never}
      http_method: {wire: config.http_method, mode: optional}
      channel: {wire: config.channel, mode: optional}
      slack_username: {wire: config.username, mode: optional}
      icon_url: {wire: config.icon_url, mode: optional}
      color: {wire: config.color, mode: optional}

  repository_branch_protection:
    create: POST /repos/{username}/{repo}/branch_protections
    read: GET /repos/{username}/{repo}/branch_protections/{rule_name}
    update: PATCH /repos/{username}/{repo}/branch_protections/{rule_name}
    delete: DELETE /repos/{username}/{repo}/branch_protections/{rule_name}
    id: "{rule_name}"
    attributes:
      repo: {name: name}
      rule_name: {mode: required}
      protected_file_patterns: {default: ""}
      unprotected_file_patterns: {default: ""}
      require_signed_commits: {default: false}
      required_approvals: {default: 0}
      dismiss_stale_approvals: {default: false}
      block_admin_merge_override: {default: false}
      block_on_rejected_reviews: {name: block_merge_on_rejected_reviews, default: false}
      block_on_official_review_requests: {name: block_merge_on_official_review_requests, default: false}
      block_on_outdated_branch: {name: block_merge_on_outdated_branch, default: false}
      enable_push: {default: false}
      push_whitelist_deploy_keys: {default: false}
      push_whitelist_usernames: {name: push_whitelist_users, mode: optional, ordered: false}
      push_whitelist_teams: {mode: optional, ordered: false}
      merge_whitelist_usernames: {name: merge_whitelist_users, mode: optional, ordered: false}
      merge_whitelist_teams: {mode: optional, ordered: false}
      approvals_whitelist_username: {name: approval_whitelist_users, mode: optional, ordered: false}
      approvals_whitelist_teams: {name: approval_whitelist_teams, mode: optional, ordered: false}
      status_check_contexts: {name: status_check_patterns, mode: optional}
      enable_push_whitelist: {value: ["{push_whitelist_users}", "{push_whitelist_teams}", "{push_whitelist_deploy_keys}"]}
      enable_merge_whitelist: {value: ["{merge_whitelist_users}", "{merge_whitelist_teams}"]}
      enable_approvals_whitelist: {name: enable_approval_whitelist, value: ["{approval_whitelist_users}", "{approval_whitelist_teams}"]}
      enable_status_check: {value: "{status_check_patterns}"}

  git_hook:
    create: PATCH /repos/{user}/{repo}/hooks/git/{name}
    read: GET /repos/{user}/{repo}/hooks/git/{name}
    update: PATCH /repos/{user}/{repo}/hooks/git/{name}
    delete: DELETE /repos/{user}/{repo}/hooks/git/{name}
    stays_readable: true
    id: "{user}/{repo}/{name}"
    attributes:
      content: {mode: required}

  oauth2_app:
    create: POST /user/applications/oauth2
    read: GET /user/applications/oauth2/{app_id}
    update: PATCH /user/applications/oauth2/{app_id}
    delete: DELETE /user/applications/oauth2/{app_id}
    id: "{client_id}"
    attributes:
      id: {name: app_id, lookup: {call: GET /user/applications/oauth2, where: {client_id: "{client_id}"}}}
      name: {mode: required}
      redirect_uris: {type: set, mode: required}
      confidential_client: {default: false}
      client_id: {stable: true}
      client_secret: {returned: once, stable: false}

  token:
    create: POST /users/{username}/tokens
    read: {call: "GET /users/{username}/tokens", match: id}
    delete: DELETE /users/{username}/tokens/{id}
    import: "{id}"
    attributes:
      id: {type: string}
      username: {wire: none, lookup: {call: GET /user, take: login}}
      scopes: {type: set, mode: required}
      sha1: {name: token, returned: once, sensitive: true}
      token_last_eight: {name: last_eight}

  repository_actions_variable:
    create: POST /repos/{repository_owner}/{repository}/actions/variables/{variable_name}
    read: GET /repos/{repository_owner}/{repository}/actions/variables/{variable_name}
    update: PUT /repos/{repository_owner}/{repository}/actions/variables/{variable_name}
    delete: DELETE /repos/{repository_owner}/{repository}/actions/variables/{variable_name}
    id: "{repository_owner}:{repository}:{variable_name}"
    attributes: &variable
      name: {name: variable_name}
      value: {read: data}

  org_actions_variable:
    create: POST /orgs/{org}/actions/variables/{variable_name}
    read: GET /orgs/{org}/actions/variables/{variable_name}
    update: PUT /orgs/{org}/actions/variables/{variable_name}
    delete: DELETE /orgs/{org}/actions/variables/{variable_name}
    id: "{org}:{variable_name}"
    attributes: *variable

  user_actions_variable:
    create: POST /user/actions/variables/{variable_name}
    read: GET /user/actions/variables/{variable_name}
    update: PUT /user/actions/variables/{variable_name}
    delete: DELETE /user/actions/variables/{variable_name}
    id: "{variable_name}"
    attributes: *variable

  repository_actions_secret:
    create: PUT /repos/{repository_owner}/{repository}/actions/secrets/{secret_name}
    read: {call: "GET /repos/{repository_owner}/{repository}/actions/secrets", match: secret_name}
    update: PUT /repos/{repository_owner}/{repository}/actions/secrets/{secret_name}
    delete: DELETE /repos/{repository_owner}/{repository}/actions/secrets/{secret_name}
    id: "{repository_owner}:{repository}:{secret_name}"
    attributes: &secret
      name: {name: secret_name}
      data: {name: secret_value, sensitive: true}

  org_actions_secret:
    create: PUT /orgs/{org}/actions/secrets/{secret_name}
    read: {call: "GET /orgs/{org}/actions/secrets", match: secret_name}
    update: PUT /orgs/{org}/actions/secrets/{secret_name}
    delete: DELETE /orgs/{org}/actions/secrets/{secret_name}
    id: "{org}:{secret_name}"
    attributes: *secret

  user_actions_secret:
    create: PUT /user/actions/secrets/{secret_name}
    read: none
    update: PUT /user/actions/secrets/{secret_name}
    delete: {call: "DELETE /user/actions/secrets/{secret_name}", gone: 404}
    id: "{secret_name}"
    attributes:
      data: {name: secret_value, sensitive: true}

data_sources:
  org:
    read: GET /orgs/{name}

  user:
    read: GET /users/{username}
    attributes:
      login: {name: username}

  repo:
    read: GET /repos/{username}/{name}
    attributes:
      id: {type: string}
      created_at: {name: created}
      updated_at: {name: updated}
      stars_count: {name: stars}
      forks_count: {name: forks}
      watchers_count: {name: watchers}
      open_issues_count: {name: open_issue_count}
      permission_admin: {read: permissions.admin}
      permission_push: {read: permissions.push}
      permission_pull: {read: permissions.pull}
