resource "vault_auth_approle_role" "example" {
  role_name      = "backup"
  token_policies = ["storage", "audit"]
  token_num_uses = 20
}
