import { strToU8, zipSync } from 'fflate';

const MANIFEST = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="margin-lab" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Margin Lab</title>
      <item identifier="lessons" identifierref="page">
        <title>From the perceptron to SMO</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/** A fixed date makes two builds of one source the same file. @param {string} page */
export const scormPackage = (page) =>
  zipSync(
    { 'imsmanifest.xml': strToU8(MANIFEST), 'index.html': strToU8(page) },
    { level: 9, mtime: '2000-01-01T12:00' },
  );
