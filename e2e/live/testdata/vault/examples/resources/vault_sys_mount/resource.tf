resource "vault_sys_mount" "example" {
  path        = "billing"
  type        = "transit"
  description = "Keys of the billing service"
}
