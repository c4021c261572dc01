export default {
  // The site works from any folder of any host.
  base: "./",
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
};
