- id: marching
  name: Marching
  description: Hastened by 20%.
  icon: leather-boot
  seconds: 15
  stats: { haste: 0.2 }
