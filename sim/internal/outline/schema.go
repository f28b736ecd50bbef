package outline

import "encoding/json"

type object = map[string]any

// Schema returns a Record's shape as a JSON Schema.
func Schema(title string, s *Shape) []byte {
	defined := object{}
	root := describe(s, defined)
	root["$schema"], root["title"], root["definitions"] = "http://json-schema.org/draft-07/schema#", title, defined
	data, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		panic(err) // it holds only strings, numbers, lists and maps
	}
	return append(data, '\n')
}

// refer describes a shape, or points to its definition.
func refer(s *Shape, defined object) object {
	if s.Name == "" {
		return describe(s, defined)
	}
	if _, ok := defined[s.Name]; !ok {
		defined[s.Name] = nil // so that a shape can hold itself
		defined[s.Name] = describe(s, defined)
	}
	// Draft 7 ignores whatever stands beside a $ref, such as a description.
	return object{"allOf": []object{{"$ref": "#/definitions/" + s.Name}}}
}

func describe(s *Shape, defined object) object {
	switch s.Kind {
	case Prose:
		return bounded(object{"type": []string{"string", "number"}}, "Length", s)
	case Expression:
		return bounded(object{"type": []string{"string", "integer", "boolean"}}, "Length", s)
	case ID:
		if s.Hyphens {
			return object{"type": "string", "pattern": hyphenPattern}
		}
		return object{"type": "string", "pattern": idPattern}
	case Choice:
		return object{"enum": s.Words}
	case Number:
		return object{"type": "integer", "minimum": s.Min, "maximum": s.Max}
	case Flag:
		return object{"type": "boolean"}
	case List:
		item := refer(s.Of, defined)
		return object{"anyOf": []object{bounded(object{"type": "array", "items": item}, "Items", s), item}}
	default:
		return describeRecord(s, defined)
	}
}

func describeRecord(s *Shape, defined object) object {
	record, properties := object{"type": "object", "additionalProperties": false}, object{}
	var required []string
	for _, f := range s.Fields {
		property := refer(f.Shape, defined)
		property["description"] = f.Doc
		properties[f.Key] = property
		if f.Required {
			required = append(required, f.Key)
		}
	}
	if len(properties) > 0 {
		record["properties"] = properties
	}
	if len(required) > 0 {
		record["required"] = required
	}
	if s.Of != nil {
		record["additionalProperties"] = refer(s.Of, defined)
		bounded(record, "Properties", s)
	}
	if s.Bare != "" {
		return object{"anyOf": []object{refer(s.field(s.Bare).Shape, defined), record}}
	}
	return record
}

func bounded(o object, measure string, s *Shape) object {
	if s.Min > 0 {
		o["min"+measure] = s.Min
	}
	if s.Max > 0 {
		o["max"+measure] = s.Max
	}
	return o
}
