// video-style needs no setting here. This one only keeps Next.js from taking the checkout for the project.
export default { turbopack: { root: import.meta.dirname } };
