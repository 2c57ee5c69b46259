package convention

// Kubernetes is the convention of objects that keep what identifies them in a
// top-level metadata object:
//
//	apiVersion: apps/v1
//	kind: Deployment
//	metadata: {name: web, namespace: default, uid: 6f1c, resourceVersion: "42"}
//
// An object follows it if it has all of TypeFields, or has Version. APIs that are
// modelled on Kubernetes often leave out apiVersion and kind.
//
// Two rules ask for less, because they decide a schema and released providers rely on
// them. In any object, a field of Metadata fills a path parameter that no top-level
// field does, and Name cannot be updated once it does so. In an object that does not
// follow the convention, an optional input there is in doubt beside a top-level field that the parameter also names.
var Kubernetes = struct {
	// TypeFields are the top-level fields that say what the object is, in the API's spelling.
	TypeFields []string
	// Metadata is the attribute whose fields count as the object's own, so that
	// its uid stays known during an update.
	Metadata string
	// Name is the path of the object's name.
	Name string
	// Version is the path of the version token. A PUT must send it, although the
	// spec marks it read-only.
	Version string
}{TypeFields: []string{"apiVersion", "kind"}, Metadata: "metadata", Name: "metadata.name", Version: "metadata.resource_version"}
