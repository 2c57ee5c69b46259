package convention

// Kubernetes is the convention of objects that keep what identifies them in a
// top-level metadata object:
//
//	metadata: {name: web, namespace: default, uid: 6f1c, resourceVersion: "42"}
//
// The shape alone selects it. APIs that are modelled on Kubernetes have the
// shape without the x-kubernetes marks, and often without kind and apiVersion.
var Kubernetes = struct {
	// Metadata is the attribute whose fields count as the object's own. They
	// fill path parameters, and its uid stays known during an update.
	Metadata string
	// Name is the path of the object's name, which no update can change.
	Name string
	// Version is the path of the version token. A PUT must send it, although the
	// spec marks it read-only.
	Version string
}{Metadata: "metadata", Name: "metadata.name", Version: "metadata.resource_version"}
