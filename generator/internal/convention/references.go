package convention

import "regexp"

var (
	// Pointers end the name, in the singular, of a value that refers to another object: blade_ids, policy_arns.
	Pointers = IDs.With("arn", "urn", "ocid", "crn", "href", "ref", "reference", "self_link")

	// Members end the name, in the singular, of a list to which other resources
	// often attach their objects, even where the spec has no collection of that name.
	Members = Words{
		"member", "user", "group", "team", "owner", "admin", "collaborator", "assignee", "subscriber", "principal",
		"server", "instance", "node", "machine", "vm", "device", "volume", "ssh_key", "attachment", "child",
	}

	// PlainValues end the name, in the singular, of a list that holds settings of the object
	// itself, even if it is named like Members or after a collection. Someone who fills an
	// unset allowed_origins has caused drift, which a plan must show.
	PlainValues = Words{
		"dns_server", "name_server", "ntp_server", "time_server", "syslog_server", "bootstrap_server",
		"address", "ip", "origin", "url", "host", "hostname", "domain", "email",
		"tag", "label", "scope", "permission", "event", "action", "value", "filter",
	}

	// ReferenceDetails are the fields that a reference may have beside its id: {type: server, id: 7}.
	ReferenceDetails = Words{"type", "kind", "name", "role", "namespace"}

	// OtherReferenceFields ranks the fields for which a scalar may stand, where the object
	// that responses hold in its place has none of ReferenceIDs and ReferenceNames.
	OtherReferenceFields = IDs.With("pk", "number", "iid").With(ReferenceNames...).With("handle", "email", "ref", "arn", "href", "url")

	listOfIDs = regexp.MustCompile(`(?i)\b(ids|uuids|identifiers|arns) (of|for)\b|\b(list|array|set) of ([\w-]+ ){0,3}(ids|uuids|identifiers|arns)\b|^([\w-]+ ){0,3}(ids|uuids)\b`)
)

// DescribesReferences reports whether a list's description says that it holds ids: "IDs of the attached disks".
func DescribesReferences(description string) bool { return listOfIDs.MatchString(description) }
