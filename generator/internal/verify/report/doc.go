// Package report holds what verify found, and writes it as text, JSON and JUnit XML.
package report
