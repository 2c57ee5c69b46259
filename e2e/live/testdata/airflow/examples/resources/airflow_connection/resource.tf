resource "airflow_connection" "example" {
  connection_id = "partner_sftp"
  conn_type     = "sftp"
  host          = "sftp.example.com"
  port          = 2022
  login         = "exports"
  password      = "correct-horse-battery"
}
