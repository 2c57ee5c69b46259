resource "vault_transit_key" "example" {
  name               = "invoices"
  type               = "ed25519"
  auto_rotate_period = 86400
  deletion_allowed   = true
}
