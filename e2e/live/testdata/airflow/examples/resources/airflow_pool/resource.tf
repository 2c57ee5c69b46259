resource "airflow_pool" "example" {
  name        = "exports"
  slots       = 3
  description = "Exports to partners"
}
