package convention

var (
	// IDs ranks the names of an id. A path parameter with one of these words in
	// its name is filled from the first of these fields that the object has.
	IDs = Words{"id", "_id", "uuid", "uid", "sid", "guid", "identifier"}

	// ObjectIDs are the IDs that can mean nothing but the id of the object that
	// holds them. Such an output stays known during an update.
	ObjectIDs = IDs.Without("sid", "guid", "identifier")

	// ReferenceIDs ranks the IDs by which a request may refer to another object.
	// An input `site: 7` is compared with the response's `site: {id: 7}`.
	ReferenceIDs = ObjectIDs.Without("_id")

	// StringIDs end the names of fields that are taken for strings when the spec
	// gives them no type. Other untyped fields become JSON strings.
	StringIDs = IDs.Without("_id", "uid", "sid", "guid")

	// JobIDs ranks the fields by which a job is polled, when none is named like the poll's parameter.
	JobIDs = Words{"id", "uid", "uuid", "name"}

	// CreatedIDs are the fields by which a response to create says "the object
	// that was made". A task_id or a batch_id is the id of something else.
	CreatedIDs = Words{"entity_id", "item_id", "object_id", "record_id", "resource_id", "created_id", "inserted_id", "new_id"}
)

// IDSeparators are the characters with which hand-written providers join several values into an id, as in acme:REGION.
// WeakIDSeparators are used so too, but are also common inside names.
const (
	IDSeparators     = "/:,|;#@"
	WeakIDSeparators = "_-."
)
